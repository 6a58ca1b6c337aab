# Turns the help that make-man-page collects into a man page. The help's indentation and headings
# differ a little between versions of CLI11.

function escaped(text) {
  gsub(/-/, "\\-", text)
  return "\\&" text
}

BEGIN { print ".TH " toupper(name) " 6 \"\" \"Cat Fishing " version "\" Games\n.nh" }

{ sub(/ +$/, "") }

/^@/ { command = substr($0, 2); getline summary; needs_usage = 1; next }

/^$/ { is_hidden = 0; is_new_paragraph = 1; next }

needs_usage && /\[OPTIONS\]/ {
  usage = substr($0, index($0, "[OPTIONS]"))
  if (command == "") {
    print ".SH NAME\n" name " \\- " summary "\n.SH SYNOPSIS\n.B " name "\n" usage "\n.SH DESCRIPTION"
  } else {
    if (!commands++) print ".SH COMMANDS"
    print ".SS " escaped(command) " " usage "\n" escaped(summary) "."
  }
  needs_usage = 0
  next
}

# Each command has a section of its own, and the rule flags are listed once. What a command says
# about them is kept.
tolower($0) ~ /^subcommands:/ { is_hidden = 1 }
tolower($0) ~ /^\[option group/ && rule_lists++ { print ".PP\nIt also takes the rule flags above."; is_hidden = 1 }
tolower($0) ~ /^\[option group/ && !is_hidden { print ".PP\nThe rule flags:" }
is_hidden && /^  [A-Z][a-z]+ / { print escaped(substr($0, 3)) "." }
is_hidden || tolower($0) ~ /^ *(options:|positionals:|\[option group.*)$/ { next }

# A flag or an argument. Its description follows after two spaces, or on the next line.
match($0, /^ +(-|[A-Z][A-Z]+( |$))/) && match($0, /[^ ]/) < 20 {
  sub(/^ +/, ""); sub(/^-h, */, "-h, "); sub(/[}] /, "}  ")
  # These flags are listed with the command above, and apply to all its own commands.
  if (command != "" && /^(-h, --help|--json) / || command ~ /^host / && /^--data /) next
  gap = index($0 "  ", "  ")
  print ".TP\n.B " escaped(substr($0, 1, gap - 1))
  $0 = substr($0, gap)
  is_new_paragraph = 0
}

/[^ ]/ {
  if (is_new_paragraph) print ".PP"
  is_new_paragraph = 0
  sub(/^ +/, "")
  print escaped($0)
}

END { print ".SH SEE ALSO\nThe manual in\n.IR share/doc/catfish\\-server ." }
