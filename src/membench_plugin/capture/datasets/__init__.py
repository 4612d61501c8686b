"""Importers: public data sets and chat histories, converted to scenarios. One file for each."""
