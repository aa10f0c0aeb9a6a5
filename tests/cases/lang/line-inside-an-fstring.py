print(f"""
{1}
{nope}
""")
