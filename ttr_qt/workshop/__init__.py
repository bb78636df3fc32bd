"""Making maps: the changes and aids that the editor and the commands offer, without Qt."""
