"""Pydantic models of the adventure language. The JSON Schemas, and so editor help, are generated from them."""
