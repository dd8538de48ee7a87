"""From the text of a lesson to its steps, played and worded. It reads no file, so that a browser can run it."""
