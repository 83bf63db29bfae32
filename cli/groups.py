"""A group of commands that says what it has, when it is asked for one that it lacks."""

import click

from dominolab.errors import listing, quote


class Group(click.Group):
    def knows(self, ctx: click.Context, name: str) -> bool:
        return name in self.list_commands(ctx)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if (name := args[0]).startswith("-") or ctx.resilient_parsing or self.knows(ctx, name):
            return super().resolve_command(ctx, args)
        from difflib import get_close_matches

        known = self.list_commands(ctx)
        if close := get_close_matches(name.lower(), known, cutoff=0.75):
            advice = f"Did you mean {listing(sorted(close), word='or')}?"
        elif ctx.parent:
            advice = f"The verbs are {listing(known, most=len(known))}."
        else:
            advice = "The puzzle comes first, as in 'dominolab pips solve'."
        raise click.UsageError(f"No such command {quote(name)}. {advice}", ctx)
