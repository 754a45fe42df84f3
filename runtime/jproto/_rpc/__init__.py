"""Generic services, which leave the transport to the application."""
