"""Dagster's assets, checks, jobs, sensors and schedules, all made from the catalog."""
