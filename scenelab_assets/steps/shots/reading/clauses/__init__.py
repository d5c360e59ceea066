"""Who does a verb of a sentence, and to whom: `english` and `korean` each answer for their own grammar."""
