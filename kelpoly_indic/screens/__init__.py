"""The screens of the application. `routes.py` gives each its address."""
