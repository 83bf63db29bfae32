"""Keeping score at a real table."""

from fastapi import APIRouter

router = APIRouter()
