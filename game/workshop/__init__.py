"""The workshop: what runs students' code. Players never load it."""
