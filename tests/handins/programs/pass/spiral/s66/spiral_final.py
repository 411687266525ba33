from spiral_functions import ask_n, build, print_spiral

if __name__ == "__main__":
    n = ask_n()
    print(f"\nSpiral for {n=}")
    print_spiral(build(n))
