require './humanize.latexmk';
