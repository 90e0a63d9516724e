"""One module for each sub-command of `kelpoly-indic`."""
