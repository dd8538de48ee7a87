"""The rules of Fives. They know no words, markup, clock or file."""
