roster.doubt-capitals: We took the words in capitals for last names, and put each first name first.
