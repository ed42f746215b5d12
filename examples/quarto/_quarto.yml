project:
  output-dir: build
  # A failed gate stops the render.
  pre-render: humanize check .
format: docx
