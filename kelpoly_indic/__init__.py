"""The application: command line, Voilà launcher, home page and dashboard."""
