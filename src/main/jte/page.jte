@import gg.jte.Content
@import io.flipbatch.io.Release
@param String title
@param Content body
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="flipbatch ${Release.VERSION}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
@template.style()
</head>
<body>
<main>
${body}
<footer>flipbatch ${Release.VERSION}</footer>
</main>
</body>
</html>
