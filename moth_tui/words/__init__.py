"""What players read: events and notices as sentences, the rules, the lessons, their own text."""
