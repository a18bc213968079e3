"""What is counted: players' records, running totals, and applications' usage."""
