"""Runs a prepared solution. Python compiles this file at each start, so it stays short."""

from _judge.launch import launch

launch()
