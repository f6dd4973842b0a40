"""The offline half of the method: from traces to a frozen rule table."""
