"""What strangers may send. Fifty people behind one address, with dozens of questions each, meet none of it."""

from cards.language import later
from cards.services.rate_limit import Limit

MB = 1024 * 1024

#: New questions, changes and withdrawals.
SENDS = Limit("collect", 1000, 10, later("Too many questions from your address."))
MOST_FROM_A_GUEST = 200
#: Until the link is replaced. A change counts as a send.
MOST_SENDS = 5000
MOST_PHOTO_BYTES_IN_ALL = 4096 * MB
#: As it arrives, from a browser that could not shrink it.
MOST_PHOTO_BYTES = 20 * MB

#: In characters. Less than an editor may write, so that it fits on a card.
LENGTHS = {"contributor": 40, "text": 300, "answer": 120, "story": 600}
MOST_GREETING = 1000
