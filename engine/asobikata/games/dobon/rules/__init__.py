"""The rules of Dobon. They know no words, markup, clock or file."""
