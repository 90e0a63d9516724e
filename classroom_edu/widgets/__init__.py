"""The one widget that every page shows, and the browser side of screens."""
