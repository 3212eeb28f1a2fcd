"""What the slots have in common: wallet, bets, autoplay, history and statistics."""
