"""Readies the solution in the current folder for an export."""

import sys

from _judge.export import main

main(sys.path[0])
