"""The patiences: their searches, odds and surveys."""
