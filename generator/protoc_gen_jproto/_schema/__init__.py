"""Stage one: descriptors become a linked model, the same for every flavour."""
