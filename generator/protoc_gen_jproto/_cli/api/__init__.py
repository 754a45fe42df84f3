"""The API difference, read from generated modules so that it suits every flavour."""
