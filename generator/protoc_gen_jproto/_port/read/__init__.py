"""The first stage: javac attributes the sources, and its tree becomes the model."""
