"""Pins a release: records what its binary stores and answers, for tests/cli/releases.rs.

Usage: python3 tests/record_release.py BINARY tests/fixtures/releases/COMMIT
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCES = Path(__file__).parent / "fixtures/releases/sources"
# Stands for the scratch folder in everything that is recorded.
PLACEHOLDER = "/pinned"


class Judge:
    def __init__(self, binary: Path, folder: Path) -> None:
        self.binary = binary
        self.folder = folder

    def run(self, command: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(
            [str(self.binary), *shlex.split(command)],
            cwd=self.folder / "work",
            env={**os.environ, "JUDGE_HOME": str(self.folder / "home")},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )

    def help(self, command: str = "") -> dict[str, list[str]]:
        """The flags of a command, and of each command under it."""
        text = self.run(f"{command} --help").stdout
        flags = {command: sorted(set(re.findall(r"^ +(?:(-\w), )?(--[\w-]+)", text, re.MULTILINE)))}
        found = {name: [flag for pair in pairs for flag in pair if flag] for name, pairs in flags.items()}
        listed = text.partition("Commands:\n")[2].partition("\n\n")[0]
        for inner in re.findall(r"^  (\w+)", listed, re.MULTILINE):
            if inner != "help":
                found |= self.help(f"{command} {inner}".strip())
        return found


def copy(source: Path, target: Path, old: str, new: str) -> None:
    """Copies a tree without the cache, and with one path in place of another."""
    for file in source.rglob("*"):
        inner = file.relative_to(source)
        if file.is_file() and "cache" not in inner.parts:
            (target / inner).parent.mkdir(parents=True, exist_ok=True)
            (target / inner).write_text(file.read_text().replace(old, new))


def script(name: str) -> list[str]:
    lines = (SOURCES / name).read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def record(binary: Path, target: Path, scratch: Path) -> None:
    judge = Judge(binary, scratch)
    shutil.copytree(SOURCES / "work", scratch / "work")
    for state in ("finished", "running"):
        for command in script(f"reach-{state}.txt"):
            ran = judge.run(command)
            if ran.returncode > 1:
                sys.exit(f"judge {command}\n{ran.stderr}")
        copy(scratch / "home", target / state, str(scratch), PLACEHOLDER)
    copy(scratch / "work", target / "work", str(scratch), PLACEHOLDER)

    answers = []
    for state in ("finished", "running"):
        for command in script(f"ask-{state}.txt"):
            for stored in ("work", "home/submitted"):
                shutil.rmtree(scratch / stored)
            copy(target / "work", scratch / "work", PLACEHOLDER, str(scratch))
            copy(target / state, scratch / "home", PLACEHOLDER, str(scratch))
            ran = judge.run(f"{command} --json")
            lines = [json.loads(line) for line in ran.stdout.replace(str(scratch), PLACEHOLDER).splitlines()]
            answers.append({"state": state, "command": command, "exit": ran.returncode, "lines": lines})
    (target / "answers.jsonl").write_text("".join(json.dumps(answer) + "\n" for answer in answers))
    (target / "flags.json").write_text(json.dumps(judge.help()) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        record(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), Path(folder).resolve())
