"""Class diagrams and tables of classes, read from code without running it.

The builder makes the course pages with this, and the sandbox a student's report.
"""
