"""The rules of Quiz night, numbered as in docs/quiz.md."""
