"""Every command, by the words that call it."""

import typer.main

from scripts.reference import commands
from smallprint.cli.commands import app

ROOT_COMMAND = typer.main.get_command(app)
COMMANDS = dict(commands(ROOT_COMMAND))
