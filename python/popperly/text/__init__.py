"""Text in: traces, sentences and stories, read with the words of a domain."""
