"""Prepares the solution in the current folder."""

import sys

from _judge.prepare import main

main(sys.path[0])
