"""Books to print."""

from fastapi import APIRouter

router = APIRouter()
