"""Reading a puzzle of the user's own."""

from fastapi import APIRouter

router = APIRouter()
