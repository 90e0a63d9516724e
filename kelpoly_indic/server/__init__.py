"""The Voilà server, its kernels and its template. Nothing here is public."""
