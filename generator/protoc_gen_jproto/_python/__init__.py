"""What every flavour needs in order to write Python: names, imports and layout."""
