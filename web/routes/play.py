"""Playing a puzzle, and help with it."""

from fastapi import APIRouter

router = APIRouter()
