"""The flag that the training commands share."""

from argparse import ArgumentParser, Namespace


def parse_with_jobs(parser: ArgumentParser) -> Namespace:
    parser.add_argument("--jobs", type=int, metavar="N", help="games at once (default: one a core)")
    args = parser.parse_args()
    if args.jobs is not None and args.jobs < 1:
        parser.error("--jobs must be 1 or more")
    return args
