"""Exercises on polygons, aimed at a subject of the diagnosis. `plan.py` puts a sheet together."""
