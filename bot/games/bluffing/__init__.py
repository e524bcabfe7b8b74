"""What games with hidden dice share: knockouts in which a doubt settles each round."""
