"""The face of the results of analysis, which only the verbs that search load."""
