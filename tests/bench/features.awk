# Reads what avr-size says of an image, of the same without each of `features`, and without all.
BEGIN { count = split(features, feature) }
NR == 1 { printf "%-36s %8s %8s\n", "What each feature takes, in bytes", "flash", "RAM"; next }
{ flash = $1 + $2; ram = $2 + $3 }
NR == 2 { whole_flash = flash; whole_ram = ram; next }
NR - 2 <= count { printf "  %-34s %8d %8d\n", feature[NR - 2], whole_flash - flash, whole_ram - ram }
END { printf "  %-34s %8d\n", "the image with none of them", flash }
