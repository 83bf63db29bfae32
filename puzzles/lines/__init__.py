"""Free tiles that go in one line: Chain, Prophet and Speed."""
