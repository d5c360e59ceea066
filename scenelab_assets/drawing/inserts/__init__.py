"""Shots that a prop or some words fill."""
