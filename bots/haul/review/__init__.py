"""What a review needs: who is winning, what each move was worth, and what was luck."""
