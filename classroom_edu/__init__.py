"""What any class game needs: records, seats, class lists, screens and PDF pages."""
