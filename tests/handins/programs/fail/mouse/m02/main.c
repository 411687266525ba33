#include "header.h"

int main() {
	srand(time(NULL));
	printf("rows? "); scanf("%d", &n);
	printf("columns? "); scanf("%d", &m);
	puts("");
	generate();
	if (run(0, 0)) {
		printf("The mouse got the cheese: ");
		for (int i = 0; i < len; i++) printf("(%d,%d)%s", px[i], py[i], i < len-1 ? " -> " : "\n");
	}
	else puts("The mouse goes hungry today.");
	return 0;
}
